// Only some expressions may stand as statements.
public class NotAStatement {
    public static void main(String[] args) {
        int count = 1;
        count + 1; // error:
    }
}
