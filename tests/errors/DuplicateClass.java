// Two member classes may not share a name.
public class DuplicateClass {
    class Twin {}
    class Twin {} // error:

    public static void main(String[] args) {}
}
