// A class cannot be its own ancestor.
public class CyclicInheritance {
    public static void main(String[] args) {}
}

class Egg extends Hen {} // error:

class Hen extends Egg {}
