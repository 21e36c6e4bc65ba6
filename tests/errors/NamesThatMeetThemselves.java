public class NamesThatMeetThemselves {
    static int count = 1;

    static void method(Object value) {
        var count = count + 1; // error: from itself
        if (value instanceof String found || value instanceof Integer found) {} // error: already defined
        if (!(value instanceof String lost) && !(value instanceof Integer lost)) {} // error: already defined
        if (value instanceof String text && text.isEmpty() || value instanceof Integer number) {}
    }
}
