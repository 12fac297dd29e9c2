// The limit of any SDL game: a window with one picture, and a mark while the button is down.

#include <SDL.h>

int main() {
  constexpr int width = 1280;
  constexpr int height = 800;
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) != 0)
    return 1;
  SDL_Surface* gradient =
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
  for (int y = 0; y < height; ++y) {
    const SDL_Rect row{0, y, width, 1};
    SDL_FillRect(gradient, &row, 0x402000 + y / 4);
  }
  SDL_Texture* picture = SDL_CreateTextureFromSurface(renderer, gradient);
  SDL_FreeSurface(gradient);

  for (SDL_Event event{}; event.type != SDL_QUIT; SDL_WaitEvent(&event)) {
    if (event.type == SDL_MOUSEMOTION) continue;
    SDL_RenderCopy(renderer, picture, nullptr, nullptr);
    const SDL_Rect mark{100, 100, 200, 200};
    if (event.type == SDL_MOUSEBUTTONDOWN) SDL_RenderFillRect(renderer, &mark);
    SDL_RenderPresent(renderer);
  }
  SDL_Quit();
}
