package extras;

public class Plugin {
    @Override
    public String toString() {
        return "plugin for Main";
    }
}
