public class FinalRecordComponent {
    record Point(final int x) {} // error: a record component takes no modifier
}
