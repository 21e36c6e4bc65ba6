// A lambda may throw only what its interface declares.
public class UnreportedExceptionInLambda {
    public static void main(String[] args) throws Exception {
        Runnable nap = () -> Thread.sleep(1); // error:
    }
}
