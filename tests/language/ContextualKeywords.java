// Words such as `record` and `var` are still ordinary names.
public class ContextualKeywords {
    static int record(int to) {
        return -to;
    }

    public static void main(String[] args) {
        int record = 1, var = 2, sealed = 3, permits = 4, when = 5, module = 6, open = 7, non = 8, yield = 9;
        record = var + yield;
        System.out.println(record + permits + when + module + open); // expect: 33
        System.out.println(non-sealed); // expect: 5
        System.out.println(record(var)); // expect: -2
    }
}
