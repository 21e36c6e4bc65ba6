// A blank final may be assigned on each branch, in a constructor or a static block.
public class BlankFinals {
    static final int LIMIT;
    final int sign;

    static {
        LIMIT = "abc".length();
    }

    BlankFinals(int value) {
        if (value < 0) this.sign = -1;
        else sign = 1;
    }

    public static void main(String[] args) {
        final String size;
        if (LIMIT > 2) size = "large";
        else size = "small";
        System.out.println(size + " " + new BlankFinals(-4).sign); // expect: large -1
    }
}
