// expect: CE 0
// says: no function named
class Solution {}
