// A resource is `AutoCloseable`.
public class ResourceNotCloseable {
    public static void main(String[] args) {
        try (String text = "text") {} // error:
    }
}
