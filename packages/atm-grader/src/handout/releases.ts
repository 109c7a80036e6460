// One release of each for the starter, its workflow and the autograder, or code that passes one of
// them might not compile in another.

/** The release of Java. */
export const JAVA_RELEASE = 17;

/** The release of Node in the workflow and the autograder. */
export const NODE_RELEASE = 24;
