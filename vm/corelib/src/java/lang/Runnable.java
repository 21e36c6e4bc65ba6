package java.lang;

/** An action without arguments or a result. */
public interface Runnable {
    void run();
}
