/* A student's PLA in single precision, with b as the last weight, printed to four decimals: pla DATA SLIP FEATURES. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IS(name) (strcmp(argv[2], name) == 0)

int main(int argc, char **argv) {
  static float X[1000][10], Y[1000], w[10];
  if (argc < 4) return 2;
  int d = atoi(argv[3]), n = 0, t = 0;
  FILE *file = fopen(argv[1], "r");
  while (fscanf(file, "%f", &X[n][0]) == 1) {
    for (int j = 1; j <= d; j++) fscanf(file, "%f", &X[n][j]);
    Y[n] = IS("labels_0_1") ? (X[n][d] + 1) / 2 : X[n][d];
    X[n++][d] = 1;
  }
  printf("%d\t", t);
  for (int j = 0; j <= d; j++) printf("%9.4f ", w[j]);
  for (int pass = 0; pass < (IS("one_pass") ? 1 : 30); pass++)
    for (int i = 0; i < n; i++) {
      float margin = 0;
      for (int j = 0; j <= d; j++) margin += Y[i] * w[j] * X[i][j];
      if (!IS("every_point") && !(IS("strict") ? margin < 0 : margin <= 0)) continue;
      printf("\n%d\t", ++t);
      for (int j = 0; j <= d; j++) {
        float factor = IS("subtracted") ? -Y[i] : IS("label_ignored") ? 1 : Y[i];
        if (j == d) factor = IS("bias_not_updated") ? 0 : IS("bias_sign") ? 1 : factor;
        w[j] = (IS("doubled") ? 3 : 1) * w[j] + factor * X[i][j];
        printf("%9.4f ", w[j]);
      }
    }
  printf("\nStopped after %d updates.\n", t);
  return 0;
}
