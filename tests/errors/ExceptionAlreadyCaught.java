// A handler may not follow one for its superclass.
public class ExceptionAlreadyCaught {
    public static void main(String[] args) {
        try {
            System.out.println("safe");
        } catch (RuntimeException e) {
            System.out.println("any");
        } catch (IllegalStateException e) { // error:
            System.out.println("never");
        }
    }
}
