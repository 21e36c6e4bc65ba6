// Nothing else follows from the missing type, or from a misspelt constructor.
public class MissingReturnType {
    static class Dog {
        dog(String name) {} // error: needs a return type
    }

    twice(int number) { // error: needs a return type
        return 2 * number;
    }

    public static void main(String[] args) {
        int four = new MissingReturnType().twice(2);
        new Dog("Rex");
    }
}
