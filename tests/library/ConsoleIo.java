// `IO` prints a prompt and reads a line, or null at the end of the input.
void main() {
    String name = IO.readln("Name? ");
    IO.print("Hello, ");
    IO.println(name); // expect: Name? Hello, Ada
    IO.println(IO.readln()); // expect: null
}
