// A class extends a class and implements interfaces.
public class WrongKindOfSupertype {
    static class Task extends Runnable {} // error:
    static class Thing implements Object {} // error:

    public static void main(String[] args) {}
}
