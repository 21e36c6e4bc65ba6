// An enum switch that covers every constant needs no default.
public class SwitchOnEnums {
    enum Light { RED, AMBER, GREEN }

    static Light next(Light light) {
        return switch (light) {
            case GREEN -> Light.AMBER;
            case RED -> Light.GREEN;
            case AMBER -> Light.RED;
        };
    }

    public static void main(String[] args) {
        System.out.println(next(Light.RED) + " " + next(Light.GREEN) + " " + next(Light.AMBER)); // expect: GREEN AMBER RED
        try {
            next(null);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
