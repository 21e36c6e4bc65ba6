// flags: -Xms4m -Xmx4m -Xmn1m
// The error can be caught when the heap has no byte left, and the program recovers.
public class OutOfMemoryAgainAndAgain {
    static Object[] chain;

    public static void main(String[] args) {
        int caught = 0;
        while (caught < 40) {
            try {
                while (true) chain = new Object[] {chain};
            } catch (OutOfMemoryError e) {
                caught++;
            }
        }
        chain = null;
        System.out.println("caught " + caught); // expect: caught 40
        System.out.println(new byte[1 << 20].length); // expect: 1048576
    }
}
