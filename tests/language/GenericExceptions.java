// A type variable in `throws` is inferred from the lambda.
import java.io.IOException;

public class GenericExceptions {
    interface Task<T, E extends Exception> {
        T run() throws E;
    }

    static <T, E extends Exception> T attempt(Task<T, E> task) throws E { return task.run(); }

    public static void main(String[] args) {
        System.out.println(attempt(() -> "unchecked by default")); // expect: unchecked by default
        try {
            attempt(() -> { throw new IOException("checked"); });
        } catch (IOException e) {
            System.out.println(e); // expect: java.io.IOException: checked
        }
    }
}
