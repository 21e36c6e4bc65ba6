package java.net;

/** A string is not a URI. */
public class URISyntaxException extends Exception {
    public URISyntaxException(String input, String reason, int index) {
        super(reason + " at index " + index + ": " + input);
    }
}
