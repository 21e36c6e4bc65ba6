// A cast that changes nothing does not move a call to the line of the cast.
public class CastKeepsTheLineOfACall {
    static int line() {
        return new Throwable().getStackTrace()[1].getLineNumber();
    }

    public static void main(String[] args) {
        int line = (int) CastKeepsTheLineOfACall
                .line();
        System.out.println(line); // expect: 9
    }
}
