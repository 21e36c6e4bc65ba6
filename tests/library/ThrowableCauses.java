// A throwable has a message and a cause, and takes the first from the second if it must.
import java.io.IOException;

public class ThrowableCauses {
    public static void main(String[] args) {
        Exception root = new IOException("disk");
        System.out.println(new RuntimeException(root).getMessage() + " / " + new RuntimeException("own", root).getCause() + " / " + new Error().getMessage());
        // expect: java.io.IOException: disk / java.io.IOException: disk / null
        System.out.println(new Exception().initCause(root).getCause() == root); // expect: true
        try {
            new Exception("set", root).initCause(root);
        } catch (IllegalStateException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: IllegalStateException
        }
        System.out.println(new IllegalStateException() { // expect: ThrowableCauses$1: overridden
            @Override public String getMessage() { return "overridden"; }
        });
    }
}
