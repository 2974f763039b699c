import { javascript } from '../engines/javascript/engine';
import { serve } from './serve';

serve(javascript);
