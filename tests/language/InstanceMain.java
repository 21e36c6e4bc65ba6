// `main` may be an instance method with no parameters, which runs on a new object.
class InstanceMain {
    private final String greeting;

    InstanceMain() {
        greeting = "constructed";
    }

    void main() {
        System.out.println(greeting); // expect: constructed
    }
}
