// A call runs the receiver's override, and `super` the nearest inherited one.
public class OverridingAndSuper {
    static class Animal {
        String sound() { return "..."; }
        String greet() { return "says " + sound(); }
    }

    static class Dog extends Animal {
        @Override String sound() { return "woof"; }
    }

    static final class Puppy extends Dog {
        @Override String sound() { return "tiny " + super.sound(); }
        @Override String greet() { return super.greet() + "!"; }
    }

    public static void main(String[] args) {
        Animal[] animals = {new Animal(), new Dog(), new Puppy()};
        for (Animal animal : animals) System.out.println(animal.greet());
        // expect: says ...
        // expect: says woof
        // expect: says tiny woof!
    }
}
