// A lambda captures only locals that never change, before or after it.
public class LambdaCapturesChangingLocal {
    public static void main(String[] args) {
        int count = 0;
        Runnable show = () -> System.out.println(count); // error:
        count++;
    }
}
