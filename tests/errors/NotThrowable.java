// Only a `Throwable` can be thrown.
public class NotThrowable {
    public static void main(String[] args) {
        throw "problem"; // error:
    }
}
