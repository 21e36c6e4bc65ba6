class Helper {
    static final int EXTRA = 2;

    int total() {
        return Main.BASE + EXTRA;
    }
}
