// expect: RE 0
// says: ErrorNamesMemory.java:6
public class Main {
    public static void main(String[] args) throws Exception {
        System.in.read();
        throw new IllegalStateException("java.lang.OutOfMemoryError");
    }
}
