public class MalformedLiterals {
    int trailing = 1_; // error: illegal underscore
    double beforePoint = 1_.0; // error: illegal underscore
    int octal = 09; // error: octal
    int subtracted = 1 - 2147483648; // error: too large
    int wide = 0x1_0000_0000; // error: too large
    float huge = 1e39f; // error: too large
    double tiny = 1e-400; // error: too small
    char empty = ''; // error: empty character literal
}
