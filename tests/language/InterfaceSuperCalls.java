// `Name.super` picks between conflicting defaults.
import java.util.function.Supplier;

public class InterfaceSuperCalls {
    interface Swimmer {
        default String move() { return "swim"; }
    }

    interface Flyer {
        default String move() { return "fly"; }
    }

    static class Duck implements Swimmer, Flyer {
        public String move() {
            Supplier<String> later = () -> Flyer.super.move();
            return Swimmer.super.move() + " and " + later.get();
        }
    }

    public static void main(String[] args) {
        System.out.println(new Duck().move()); // expect: swim and fly
    }
}
