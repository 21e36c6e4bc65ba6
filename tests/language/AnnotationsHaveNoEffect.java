// Annotations may be declared and used, and change nothing.
public class AnnotationsHaveNoEffect {
    @interface Marker {}

    @interface Note {
        String value() default "none";
        int[] tags() default {1, 2};
        Class<?> type() default Object.class;
        Marker marker() default @Marker;
    }

    @Deprecated
    @SuppressWarnings({"unused", "unchecked"})
    static @Note("method") int answer(@Marker @Note(tags = 3, type = int[].class) final int extra) {
        return 40 + extra;
    }

    public static void main(String[] args) {
        @Note(value = "local", tags = {}) int answer = answer(2);
        System.out.println(answer); // expect: 42
    }
}
