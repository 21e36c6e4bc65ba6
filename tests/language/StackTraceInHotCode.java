// A trace keeps every frame, however often its small methods have run.
public class StackTraceInHotCode {
    static int at(int[] cells, int index) { return cells[index]; }
    static int twice(int[] cells, int index) { return 2 * at(cells, index); }

    public static void main(String[] args) {
        int[] cells = new int[20_000];
        try {
            for (int i = 0; ; i++) cells[0] += twice(cells, i);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getStackTrace()[0] + " " + e.getStackTrace()[1]);
            // expect: StackTraceInHotCode.at(StackTraceInHotCode.java:3) StackTraceInHotCode.twice(StackTraceInHotCode.java:4)
        }
    }
}
