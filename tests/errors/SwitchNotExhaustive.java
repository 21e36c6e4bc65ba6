// A switch expression covers every value.
public class SwitchNotExhaustive {
    enum Size { SMALL, LARGE }

    public static void main(String[] args) {
        int rank = switch (Size.SMALL) { // error:
            case SMALL -> 1;
        };
    }
}
