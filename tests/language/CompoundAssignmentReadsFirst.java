// A compound assignment reads its target before it evaluates the right side.
public class CompoundAssignmentReadsFirst {
    static int total = 1;

    static int bump() {
        total = 100;
        return 2;
    }

    public static void main(String[] args) {
        int local = 1;
        local += local += 3;
        System.out.println(local); // expect: 5
        total += bump();
        System.out.println(total); // expect: 3
        int[] cells = {1};
        cells[0] *= cells[0] = 5;
        System.out.println(cells[0]); // expect: 5
    }
}
