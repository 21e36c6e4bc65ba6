public class CyclicThroughMemberClass extends CyclicThroughMemberClass.Inner { // error: cyclic inheritance
    static class Inner {}
}
