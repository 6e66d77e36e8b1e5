/* Wins each level with its stored solution, takes every move back, and wins again. */
#include <stackwright.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds) ((holds) ? (void)0 : fail(#holds))

enum { Longest = 1 << 16 };

static const char* subject = "the interface";

static void fail(const char* claim) {
    printf("%s: not so: %s\n", subject, claim);
    exit(1);
}

static void replay(const char* json) {
    static sw_move solution[Longest];
    sw_game* game = sw_load(json, NULL, 0);
    const int32_t length = sw_get_solution(game, solution, Longest);
    CHECK(length > 0 && sw_list_moves(game, NULL, 0) > 0);
    for (int round = 0; round < 2; ++round) {
        for (int32_t step = 0; step < length; ++step) CHECK(sw_play(game, solution[step]) == SW_OK);
        CHECK(sw_status(game) == SW_WON && sw_get_events(game, NULL, 0) > 0);
        while (sw_undo(game) == SW_OK) CHECK(sw_status(game) == SW_PLAYING);
        CHECK(sw_moves_made(game) == 0);
    }
    sw_free(game);
}

int main(int count, char** paths) {
    static char text[Longest];
    const sw_move any = {0, 1};
    CHECK(count > 1 && sw_version() == SW_VERSION);
    CHECK(sw_load("{\"format\": 1}", text, 12) == NULL && strcmp(text, "line 1: the") == 0);
    CHECK(sw_play(NULL, any) == SW_BAD_ARGUMENT && sw_color_name(NULL, 0) == NULL);
    for (int index = 1; index < count; ++index) {
        subject = paths[index];
        FILE* file = fopen(subject, "rb");
        CHECK(file != NULL);
        text[fread(text, 1, Longest - 1, file)] = 0;
        CHECK(fclose(file) == 0);
        replay(text);
    }
    return 0;
}
