// An int literal must fit in 32 bits.
public class IntegerLiteralTooLarge {
    public static void main(String[] args) {
        long big = 2147483648; // error:
    }
}
