// A compact source file has fields and methods with no class, and imports `java.base` by itself.
int calls;
final Map<String, Integer> seen = new TreeMap<>();

record Word(String text) {}

void see(Word word) {
    seen.put(word.text(), ++calls);
}

void main() {
    Function<String, Word> make = Word::new;
    List.of("b", "a").forEach(text -> see(make.apply(text)));
    IO.println(seen); // expect: {a=2, b=1}
}
