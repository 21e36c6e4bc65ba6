// Each case of a switch is different.
public class DuplicateCase {
    public static void main(String[] args) {
        switch (args.length) {
            case 1: break;
            case 2 - 1: break; // error:
        }
    }
}
