// expect: CE 0
// says: MisspeltPackage.java:3
import java.utils.*;

class Solution {
    void print() {
        system.out.println();
    }
}
