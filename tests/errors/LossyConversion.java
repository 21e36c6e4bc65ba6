// Narrowing needs a cast, unless the value is a constant that fits.
public class LossyConversion {
    public static void main(String[] args) {
        int whole = 1L; // error:
        float single = 1.5; // error:
        byte small = 128; // error:
    }
}
