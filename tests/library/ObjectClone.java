// `clone` copies fields shallowly, and only for `Cloneable` classes.
public class ObjectClone {
    static class Sheep implements Cloneable {
        long age = 3;
        int[] wool = {1};

        @Override
        public Sheep clone() throws CloneNotSupportedException { return (Sheep) super.clone(); }
    }

    public static void main(String[] args) throws Exception {
        Sheep original = new Sheep(), copy = original.clone();
        copy.age++;
        System.out.println(original.age + " " + copy.age + " " + (original.wool == copy.wool)); // expect: 3 4 true
        try {
            new ObjectClone().clone();
        } catch (CloneNotSupportedException e) {
            System.out.println(e); // expect: java.lang.CloneNotSupportedException: ObjectClone
        }
    }
}
