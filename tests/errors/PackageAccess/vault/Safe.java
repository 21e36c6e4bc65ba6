package vault;

public class Safe {
    void open() {}
}
