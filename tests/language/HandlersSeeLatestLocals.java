// A handler sees every assignment made before the throw, and none after.
public class HandlersSeeLatestLocals {
    public static void main(String[] args) {
        int step = 0, result = -1;
        double half = 0;
        String text = "before";
        try {
            step = 1;
            half += 0.5;
            text = text.toUpperCase();
            result = ++step / args.length;
            step = 100;
        } catch (ArithmeticException e) {
            System.out.println(step + " " + half + " " + text + " " + result); // expect: 2 0.5 BEFORE -1
        }
    }
}
