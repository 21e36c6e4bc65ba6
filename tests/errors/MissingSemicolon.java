// A missing semicolon is reported where it belongs, not at the next token.
public class MissingSemicolon {
    public static void main(String[] args) {
        int count = 1 // error:
        System.out.println(count);
    }
}
