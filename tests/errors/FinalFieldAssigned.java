// Final fields, a record's and an array's length among them, cannot change.
public class FinalFieldAssigned {
    final int size = 1;

    record Point(int x) {}

    public static void main(String[] args) {
        new FinalFieldAssigned().size = 2; // error:
        new Point(1).x = 2; // error:
        args.length = 0; // error:
    }
}
