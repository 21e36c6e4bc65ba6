// A method with a result may not run off its end.
public class MissingReturn {
    static int sign(int value) {
        if (value < 0) return -1;
        else if (value >= 0) return 1;
    } // error:

    public static void main(String[] args) {}
}
