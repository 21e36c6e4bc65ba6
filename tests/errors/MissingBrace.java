public class MissingBrace {
    void method() {
        if (true) {
    }
} // error: end of the file
