// The implicit `close` of a resource can throw too.
public class UnreportedExceptionFromClose {
    public static void main(String[] args) {
        try (AutoCloseable resource = () -> {}) { // error:
            System.out.println("open");
        }
    }
}
