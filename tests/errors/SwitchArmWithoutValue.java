// Every arm of a switch expression yields or throws.
public class SwitchArmWithoutValue {
    public static void main(String[] args) {
        int rank = switch (args.length) {
            case 0 -> { System.out.println("none"); } // error:
            default -> 1;
        };
    }
}
