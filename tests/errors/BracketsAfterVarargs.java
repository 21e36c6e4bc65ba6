public class BracketsAfterVarargs {
    void wrong(int... rows[]) {} // error: must come before `...`

    void right(int[]... rows) {}
}
